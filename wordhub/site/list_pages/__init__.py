"""The pages for browsing and curating lists."""
