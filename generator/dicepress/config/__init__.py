"""YAML to frozen, validated models, with errors that name the file and the line."""
