//! The internals of the `mecatol` binary.
