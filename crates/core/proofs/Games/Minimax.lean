/-! What it means to win a game in which the players take turns and whoever cannot move loses. -/

inductive Player where
  | alice
  | bob
  deriving DecidableEq, Inhabited

def Player.opponent : Player → Player
  | alice => bob
  | bob => alice

@[simp] theorem Player.opponent_opponent (p : Player) : p.opponent.opponent = p := by
  cases p <;> rfl

theorem Player.eq_opponent {p q : Player} : p = q.opponent ↔ p ≠ q := by
  cases p <;> cases q <;> decide

structure Game (State : Type) where
  /-- The states that one legal move leads to. -/
  moves : State → List State
  /-- Something that every move uses up, so that the game ends. -/
  supply : State → Nat
  ends : ∀ state, ∀ next ∈ moves state, supply next < supply state

/-- Minimax: the mover wins when some move leaves the opponent lost. -/
def Game.moverWins {State : Type} (game : Game State) (state : State) : Bool :=
  (game.moves state).attach.any fun ⟨next, _⟩ => !game.moverWins next
termination_by game.supply state
decreasing_by exact game.ends state next ‹_›

/-- A claim about who wins is true if it obeys the equation of minimax, in a set of states that no
move leaves. This is the one induction over play that both proofs need. -/
theorem Game.moverWins_iff {State : Type} (game : Game State) (reachable wins : State → Prop)
    (closed : ∀ state, reachable state → ∀ next ∈ game.moves state, reachable next)
    (step : ∀ state, reachable state → (wins state ↔ ∃ next ∈ game.moves state, ¬wins next))
    (state : State) (start : reachable state) : game.moverWins state ↔ wins state := by
  induction state using Game.moverWins.induct game with
  | case1 state later =>
    rw [Game.moverWins, step state start]
    simp only [List.any_eq_true, List.mem_attach, true_and, Subtype.exists, exists_prop]
    refine exists_congr fun next => and_congr_right fun legal => ?_
    simp [← later next legal (closed state start next legal)]
