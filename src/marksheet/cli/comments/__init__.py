"""Keep one comment for each report up to date, on a GitHub pull request or a GitLab merge request."""
