//! Tests through the public interface: text and commands go in, and the samples are measured.

mod mixer;
mod notation;
mod probe;
mod review;
mod synth;
