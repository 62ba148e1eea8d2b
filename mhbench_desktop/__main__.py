from mhbench_desktop.cli.launch import launch

launch()
