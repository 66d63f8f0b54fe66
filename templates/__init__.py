"""Every sentence that is printed, and the web pages."""
