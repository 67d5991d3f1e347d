"""What the YAML files of cases and components may say."""
