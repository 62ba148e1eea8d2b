"""The demo: a sample study, part-way through, with one data folder for each person."""
