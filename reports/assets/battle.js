// battle
