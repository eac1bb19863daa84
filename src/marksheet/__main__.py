from marksheet.cli.app import main

main()
