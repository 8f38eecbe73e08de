//! The content-addressed cache of pipe.
