//! Capture exactly what a function prints, feed it input, and run fixture cases.
