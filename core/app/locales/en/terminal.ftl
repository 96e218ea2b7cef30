# The `gomoku` command speaks English only.

terminal-help = Type a point (g7), undo or quit.
terminal-choices = Type { $words }.
terminal-legend = { $black } is Black, { $white } is White.
terminal-solution = { $plies ->
        [0] No forced win was found for { colour }.
       *[other] { colour } wins by force: { $line }
    }
terminal-analysis = { colour } to move, depth { $depth }
terminal-chance = { $chance }%
terminal-wins = wins in { $moves }
terminal-loses = loses in { $moves }
