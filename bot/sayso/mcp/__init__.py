"""The MCP server: the same operations as HTTP, as tools."""
