"""Pages to PDF, SVG and PNG. The writers only transcribe."""
