import Games.Minimax

/-! The rules of the Wording Game. -/

namespace Wording

/-- Alice holds the list `a`, and Bob the list `b`. -/
structure Position where
  a : List String
  b : List String

def Position.hand (p : Position) : Player → List String
  | .alice => p.a
  | .bob => p.b

/-- Each list is sorted, no word appears twice, and Alice has a word to open with. The proof needs
no more: it holds for any alphabet, and for lists and words of any length. -/
structure Position.Valid (p : Position) : Prop where
  sorted : ∀ player, (p.hand player).Pairwise (· < ·)
  distinct : ∀ word ∈ p.a, word ∉ p.b
  opening : p.a ≠ []

/-- The first letter, as a character code. -/
def letter (word : String) : Nat :=
  match word.toList with
  | first :: _ => first.toNat
  | [] => 0

/-- A word has to sort after the last one played, and start with the same letter or the next. -/
def MayFollow (last word : String) : Prop :=
  last < word ∧ (letter word = letter last ∨ letter word = letter last + 1)
deriving Decidable

/-- Words only ever increase, so none is played twice and the last one is all there is to know. -/
structure State where
  mover : Player
  last : String

def moves (p : Position) (state : State) : List State :=
  ((p.hand state.mover).filter (MayFollow state.last ·)).map (⟨state.mover.opponent, ·⟩)

theorem mem_moves {p : Position} {state next : State} : next ∈ moves p state ↔
    ∃ word ∈ p.hand state.mover,
      MayFollow state.last word ∧ next = ⟨state.mover.opponent, word⟩ := by
  grind [moves]

/-- Fewer words pass a test that is stricter, and that a held word shows to be so. -/
theorem Position.fewer_words {p : Position} {strict loose : String → Bool} {player : Player}
    {word : String} (held : word ∈ p.hand player) (stricter : ∀ w, strict w → loose w)
    (differs : loose word ∧ ¬strict word) :
    (p.a ++ p.b).countP strict < (p.a ++ p.b).countP loose := by
  have : word ∈ p.a ++ p.b := by cases player <;> simp_all [Position.hand]
  obtain ⟨before, after, split⟩ := List.append_of_mem this
  have := List.countP_mono_left (l := before) fun w _ => stricter w
  have := List.countP_mono_left (l := after) fun w _ => stricter w
  grind

def game (p : Position) : Game State where
  moves := moves p
  supply state := (p.a ++ p.b).countP (state.last < ·)
  ends state next legal := by
    obtain ⟨word, held, ⟨later, _⟩, rfl⟩ := mem_moves.mp legal
    exact p.fewer_words held (fun _ => by simpa using String.lt_trans later) (by simp [later])

/-- Alice has to open with her smallest word. She wins if that leaves Bob lost. -/
def minimax (p : Position) : Bool :=
  !(game p).moverWins { mover := .bob, last := p.a.head! }

end Wording
