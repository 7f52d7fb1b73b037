"""CityFlow's roadnet and flow files as a scenario."""
