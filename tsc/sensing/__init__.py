"""Traffic, sensor models, the observation, features, rewards and the forecast."""
