from voyager_py.cli.main import main

main()
