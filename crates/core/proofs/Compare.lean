import Lean.Data.Json
import Games.Pieces.Blocks
import Games.Wording.Walk

/-! Runs the Lean solvers and the Lean rules on what `wording-diff gen` prints, from standard input,
and fails unless they give the printed answers. -/

open Lean (Json)

/-- Minimax has no memo here, so it gets only cases of up to this many words or pieces. -/
def SMALL : Nat := 16

/-- What Lean says of one case. -/
structure Answers where
  size : Nat
  solver : Bool
  rules : Unit → Bool

def answers (case : Json) : Except String Answers := do
  match ← case.getObjValAs? String "game" with
  | "wording" =>
    let p : Wording.Position := ⟨← case.getObjValAs? _ "a", ← case.getObjValAs? _ "b"⟩
    return ⟨p.a.length + p.b.length, Wording.solve p, fun () => Wording.minimax p⟩
  | "pieces" =>
    let row ← (← case.getObjValAs? String "colors").toList.mapM fun
      | 'A' => pure Player.alice
      | 'B' => pure Player.bob
      | other => throw s!"{other} is no colour"
    return ⟨row.length, Pieces.solve row.toArray, fun () => Pieces.minimax row⟩
  | other => throw s!"no game is called {other}"

def main : IO Unit := do
  let mut (cases, small, largest) := (0, 0, 0)
  for line in ← (← IO.getStdin).lines do
    let case ← IO.ofExcept (Json.parse line)
    let printed ← IO.ofExcept (case.getObjValAs? Bool "alice_wins")
    let lean ← IO.ofExcept (answers case)
    cases := cases + 1
    largest := max largest lean.size
    let agrees (who : String) (answer : Bool) : IO Unit := do
      if answer != printed then
        throw <| .userError s!"line {cases}: {who} gives {answer} for {line.take 200}"
    if lean.size ≤ SMALL then
      small := small + 1
      agrees "minimax on the Lean rules" (lean.rules ())
    agrees "the Lean solver" lean.solver
  if small == 0 then
    throw <| .userError "no case was small enough for the rules"
  IO.println s!"the Lean solver agrees on {cases} cases of size up to {largest}, \
    and the Lean rules on the {small} of size up to {SMALL}"
