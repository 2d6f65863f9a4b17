"""**Predict**, and `/predictors`."""
