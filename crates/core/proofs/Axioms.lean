import Lean.Elab.Command
import Games.Pieces.Blocks
import Games.Wording.Walk

/-! What is proved, and a check that it rests on nothing but Lean's own axioms. -/

theorem wording (p : Wording.Position) (valid : p.Valid) : Wording.solve p = Wording.minimax p :=
  Wording.solve_eq_minimax p valid

theorem pieces (row : Pieces.Row) : Pieces.solve row.toArray = Pieces.minimax row :=
  Pieces.solve_eq_minimax row

/-- The first theorem would be empty if no position were valid. -/
example : Wording.Position.Valid { a := ["fig", "fir"], b := ["fin", "hop"] } :=
  ⟨fun player => by cases player <;> decide, by decide, by decide⟩

#print axioms wording
#print axioms pieces

-- The same question as `#print axioms`, asked of all that is declared here or in `Games`. A `sorry`
-- shows up as the axiom `sorryAx`.
open Lean in
run_cmd do
  let env ← getEnv
  let imported := (env.header.moduleNames.zip env.header.moduleData).toList.flatMap
    fun (file, contents) => if file.getRoot == `Games then contents.constNames.toList else []
  for name in imported ++ env.constants.map₂.toList.map (·.1) do
    for used in ← collectAxioms name do
      unless [``propext, ``Classical.choice, ``Quot.sound].contains used do
        throwError "{name} rests on {used}, which is none of Lean's three standard axioms"
