import Games.Wording.Rules

/-! The walk over letter owners, as in `src/wording.rs`, and the proof that it equals minimax. -/

namespace Wording

/-- `WordList::last_under` looks this up in an index, and `alice_wins_sorted` by binary search. -/
def lastUnder (words : List String) (l : Nat) : Option String :=
  (words.filter (letter · = l)).getLast?

/-- Who holds the greatest word under a letter. `none` is less than any word, as in Rust. -/
def owner (p : Position) (l : Nat) : Player :=
  if Option.lt (· < ·) (lastUnder p.b l) (lastUnder p.a l) then .alice else .bob

theorem lastUnder_eq_none {words : List String} {l : Nat} :
    lastUnder words l = none ↔ ∀ word ∈ words, letter word ≠ l := by
  simp [lastUnder]

/-- The owner of a letter wins, unless the opponent can enter the next one. -/
def walk (p : Position) (l : Nat) : Player :=
  let owner := owner p l
  if _stuck : lastUnder (p.hand owner.opponent) (l + 1) = none then owner else walk p (l + 1)
termination_by (p.a ++ p.b).countP (l < letter ·)
decreasing_by
  obtain ⟨word, held, next⟩ : ∃ word ∈ p.hand owner.opponent, letter word = l + 1 := by
    simpa [lastUnder_eq_none] using _stuck
  exact p.fewer_words held (by grind) (by grind)

/-- `wording::alice_wins` and `wording::alice_wins_sorted`. -/
def solve (p : Position) : Bool :=
  walk p (letter p.a.head!) = .alice

theorem lastUnder_greatest {words : List String} {l : Nat} {last : String}
    (sorted : words.Pairwise (· < ·)) (found : lastUnder words l = some last) :
    last ∈ words ∧ letter last = l ∧
    ∀ word ∈ words, letter word = l → word = last ∨ word < last := by
  obtain ⟨front, split⟩ := List.getLast?_eq_some_iff.mp found
  have sorted := sorted.filter (letter · = l)
  have under (word) : word ∈ front ++ [last] ↔ word ∈ words ∧ letter word = l := by simp [← split]
  simp only [split, List.pairwise_append, List.mem_append, List.mem_singleton] at sorted under
  refine ⟨by grind, by grind, fun word held same => ?_⟩
  exact ((under word).mpr ⟨held, same⟩).symm.imp_right (sorted.2.2 word · last rfl)

/-- Under each letter, the owner has an answer to every word of the other player. -/
theorem owner_answers {p : Position} (valid : p.Valid) {word : String}
    (held : word ∈ p.hand (owner p (letter word)).opponent) :
    ∃ reply ∈ p.hand (owner p (letter word)), word < reply ∧ letter reply = letter word := by
  have alice := @lastUnder_greatest p.a (letter word) (sorted := valid.sorted .alice)
  have bob := @lastUnder_greatest p.b (letter word) (sorted := valid.sorted .bob)
  have := @lastUnder_eq_none p.a (letter word)
  have := @lastUnder_eq_none p.b (letter word)
  have := valid.distinct
  unfold owner at *
  cases ha : lastUnder p.a (letter word) <;> cases hb : lastUnder p.b (letter word) <;>
    simp only [ha, hb, Option.lt] at held ⊢ <;>
    grind [Position.hand, Player.opponent]

theorem lt_of_letter_lt {last word : String} (less : letter last < letter word) : last < word := by
  rw [String.lt_iff]
  unfold letter at less
  split at less <;> split at less <;> simp_all [List.cons_lt_cons_iff]
  exact .inl less

theorem exists_move {p : Position} {state : State} {good : State → Prop} :
    (∃ next ∈ moves p state, good next) ↔
    ∃ word ∈ p.hand state.mover, MayFollow state.last word ∧ good ⟨state.mover.opponent, word⟩ :=
  ⟨by grind [mem_moves],
    fun ⟨word, held, legal, h⟩ => ⟨_, mem_moves.mpr ⟨word, held, legal, rfl⟩, h⟩⟩

/-- A word wins exactly when the walk from its letter names its holder. -/
theorem moverWins_iff_walk {p : Position} (valid : p.Valid) (state : State)
    (held : state.last ∈ p.hand state.mover.opponent) :
    (game p).moverWins state ↔ walk p (letter state.last) = state.mover := by
  refine (game p).moverWins_iff (fun s => s.last ∈ p.hand s.mover.opponent)
    (fun s => walk p (letter s.last) = s.mover) ?closed ?step state held
  case closed =>
    intro _ _ next legal
    obtain ⟨word, held, _, rfl⟩ := mem_moves.mp legal
    simpa using held
  intro ⟨mover, last⟩ held
  suffices walk p (letter last) = mover ↔
      ∃ word ∈ p.hand mover, MayFollow last word ∧ walk p (letter word) = mover by
    simpa [game, exists_move, Player.eq_opponent] using this
  have step := walk.eq_1 p (letter last)
  simp only [lastUnder_eq_none, dite_eq_ite] at step
  by_cases owns : owner p (letter last) = mover
  · -- The mover can stay under this letter, and needs no other move.
    obtain ⟨reply, _⟩ := owner_answers valid (word := last) (by rwa [owns])
    grind [MayFollow]
  · -- The mover has to enter the next letter.
    have : (owner p (letter last)).opponent = mover := (Player.eq_opponent.mpr (Ne.symm owns)).symm
    have := @lt_of_letter_lt last
    grind [MayFollow]

theorem solve_eq_minimax (p : Position) (valid : p.Valid) : solve p = minimax p := by
  have opening : p.a.head! ∈ p.a := by
    obtain ⟨first, rest, split⟩ := List.exists_cons_of_ne_nil valid.opening
    simp [split, List.head!]
  have := moverWins_iff_walk valid ⟨.bob, p.a.head!⟩ opening
  cases named : walk p (letter p.a.head!) <;> simp_all [solve, minimax]

end Wording
