"""MHBench Desktop. Its public interface is the `mhbench` command; every module is internal."""

__version__ = "0.2.0"
