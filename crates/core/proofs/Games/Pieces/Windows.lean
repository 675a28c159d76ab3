import Games.Pieces.Rules

/-! Alice wins exactly when she has more windows of three than Bob. -/

namespace Pieces

/-- The places where three of a player's pieces stand in a row, overlaps included. -/
def windows (p : Player) : Row → Nat
  | x :: y :: z :: rest => (if x = p ∧ y = p ∧ z = p then 1 else 0) + windows p (y :: z :: rest)
  | _ => 0

theorem mayRemove_one {row : Row} {p : Player} :
    MayRemove row p 1 ↔ ∃ rest, row = p :: p :: p :: rest := by
  match row with
  | [] | [_] | [_, _] | _ :: _ :: _ :: _ => simp [MayRemove]

theorem mayRemove_cons {row : Row} {p x : Player} {i : Nat} :
    MayRemove (x :: row) p (i + 2) ↔ MayRemove row p (i + 1) := by
  simp [MayRemove]

/-- A move uses up one of the mover's windows, and none of the opponent's. -/
theorem windows_eraseIdx {row : Row} {p : Player} {i : Nat} (legal : MayRemove row p i)
    (q : Player) : windows q row = windows q (row.eraseIdx i) + if p = q then 1 else 0 := by
  match i, row with
  | 0, _ | _ + 2, [] | _ + 2, [_] | _ + 2, [_, _] => simp [MayRemove] at legal
  | 1, row =>
    obtain ⟨rest, rfl⟩ := mayRemove_one.mp legal
    simp [windows, Nat.add_comm]
  | 2, x :: y :: z :: rest =>
    obtain ⟨_, same⟩ := mayRemove_one.mp (mayRemove_cons.mp legal)
    cases same
    simp [windows]
    omega
  | i + 3, x :: y :: z :: rest =>
    have := windows_eraseIdx (mayRemove_cons.mp legal) q
    simp_all [windows, Nat.add_assoc]

/-- Whoever has a window can move. -/
theorem mayRemove_of_windows {row : Row} {p : Player} (some : 0 < windows p row) :
    ∃ i, MayRemove row p (i + 1) := by
  fun_induction windows p row with
  | case1 x y z rest later =>
    by_cases here : x = p ∧ y = p ∧ z = p
    · exact ⟨0, by simp [MayRemove, here]⟩
    · obtain ⟨i, legal⟩ := later (by simpa [here] using some)
      exact ⟨i + 1, mayRemove_cons.mpr legal⟩
  | case2 => contradiction

theorem mem_moves {state next : State} : next ∈ game.moves state ↔ ∃ i,
    MayRemove state.row state.mover i ∧ next = ⟨state.mover.opponent, state.row.eraseIdx i⟩ := by
  simp only [game, moves, List.mem_map, List.mem_filter, List.mem_range, decide_eq_true_eq]
  exact exists_congr fun i => by grind [MayRemove]

theorem minimax_iff_windows (row : Row) : minimax row ↔ windows .bob row < windows .alice row := by
  refine game.moverWins_iff (fun _ => True)
    (fun s => windows s.mover.opponent s.row < windows s.mover s.row) (by simp) ?_ _ trivial
  intro ⟨p, row⟩ _
  have after {i} (legal : MayRemove row p i) :
      windows p row = windows p (row.eraseIdx i) + 1 ∧
      windows p.opponent row = windows p.opponent (row.eraseIdx i) := by
    simp [windows_eraseIdx legal, Player.eq_opponent]
  simp only [mem_moves]
  constructor
  · intro ahead
    obtain ⟨i, legal⟩ := mayRemove_of_windows (Nat.zero_lt_of_lt ahead)
    exact ⟨_, ⟨_, legal, rfl⟩, by grind [Player.opponent_opponent]⟩
  · rintro ⟨_, ⟨i, legal, rfl⟩, behind⟩
    grind [Player.opponent_opponent]

end Pieces
