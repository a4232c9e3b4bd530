-- The tests beside this file define what they need.
sortie.mod { name = "engine" }
sortie.unit "pawn" {}
