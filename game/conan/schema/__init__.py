"""What Conan scenarios and components look like in YAML."""
