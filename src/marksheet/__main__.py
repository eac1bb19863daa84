from marksheet.cli import main

main()
