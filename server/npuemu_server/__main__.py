from npuemu_server.cli import main

main()
