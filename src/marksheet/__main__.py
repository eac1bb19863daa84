from marksheet.commands.cli import main

main()
