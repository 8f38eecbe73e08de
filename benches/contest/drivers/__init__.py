"""Scripts that run one peer each, in the Python environment that has the peers. Each prints one JSON object."""
