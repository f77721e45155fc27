"""The HTTP API, with a module for each feature. Serializers stand beside their views."""
