from mhbench_desktop.cli.main import main

main()
