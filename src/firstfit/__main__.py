from firstfit.commands import main

main()
