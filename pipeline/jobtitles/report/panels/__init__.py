"""The data behind each part of report.html."""
