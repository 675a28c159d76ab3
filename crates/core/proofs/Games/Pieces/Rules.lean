import Games.Minimax

/-! The rules of Remove Colored Pieces. -/

namespace Pieces

/-- Each piece has the colour of one of the players. -/
abbrev Row := List Player

/-- A player may remove a piece of their own colour that stands between two more. -/
def MayRemove (row : Row) (mover : Player) (i : Nat) : Prop :=
  0 < i ∧ row[i - 1]? = some mover ∧ row[i]? = some mover ∧ row[i + 1]? = some mover
deriving Decidable

structure State where
  mover : Player
  row : Row

/-- The row closes up, and it is the opponent's turn. -/
def moves (state : State) : List State :=
  ((List.range state.row.length).filter (MayRemove state.row state.mover ·)).map
    fun i => ⟨state.mover.opponent, state.row.eraseIdx i⟩

def game : Game State where
  moves := moves
  supply state := state.row.length
  ends := by grind [moves]

/-- Alice starts. -/
def minimax (row : Row) : Bool :=
  game.moverWins { mover := .alice, row }

end Pieces
