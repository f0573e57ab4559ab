"""The version of the product, read by the build and written to every manifest."""

VERSION = "0.1.0"
