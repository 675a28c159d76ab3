import Games.Pieces.Windows
import Games.Sum

/-! The count in blocks of 8-bit lanes, as in `src/pieces.rs`, and the proof that it equals minimax.

Two things are simpler here. Slices are a `start` and a `length`. The total is an unbounded integer,
where Rust's `i64` holds it for any row that fits in memory. -/

namespace Pieces

def LANES : Nat := 32
def BLOCK : Nat := LANES * 127

/-- The bytes `A` and `B`. -/
def color : Player → UInt8
  | .alice => 65
  | .bob => 66

def score (x y z : Player) : Int8 :=
  let common := color x &&& color y &&& color z
  (if common = color .alice then 1 else 0) - (if common = color .bob then 1 else 0)

def scoreAt (row : Array Player) (i : Nat) : Int8 :=
  score row[i]! row[i + 1]! row[i + 2]!

/-- Alice's windows less Bob's in one block. Each lane is an `Int8`, which would wrap around. -/
def lead (row : Array Player) (start length : Nat) : Int :=
  let vectors := length / LANES
  let lane (k : Nat) : Int8 := sum vectors fun v => scoreAt row (start + (v * LANES + k))
  let tail (i : Nat) : Int8 := scoreAt row (start + (vectors * LANES + i))
  sum LANES (fun k => (lane k).toInt) + sum (length % LANES) fun i => (tail i).toInt

/-- `pieces::alice_wins`. -/
def solve (row : Array Player) : Bool :=
  let count := row.size - 2
  let blocks := (count + BLOCK - 1) / BLOCK
  0 < sum blocks fun b => lead row (b * BLOCK) (min BLOCK (count - b * BLOCK))

theorem toInt_score (x y z : Player) : (score x y z).toInt =
    (if x = .alice ∧ y = .alice ∧ z = .alice then 1 else 0) -
    (if x = .bob ∧ y = .bob ∧ z = .bob then 1 else 0) := by
  cases x <;> cases y <;> cases z <;> decide

/-- No lane overflows within a block. -/
theorem lead_eq (row : Array Player) (start : Nat) {length : Nat} (fits : length ≤ BLOCK) :
    lead row start length = sum length fun i => (scoreAt row (start + i)).toInt := by
  have few : length / LANES ≤ 127 := Nat.div_le_of_le_mul fits
  have small (i) : -1 ≤ (scoreAt row i).toInt ∧ (scoreAt row i).toInt ≤ 1 := by
    grind [scoreAt, toInt_score]
  conv => rhs; rw [← Nat.div_add_mod' length LANES, sum_append, ← sum_columns]
  simp only [lead, toInt_sum few fun _ => small _]

/-- The blocks cover each window once. -/
theorem sum_lead (row : Array Player) (count blocks : Nat) :
    (sum blocks fun b => lead row (b * BLOCK) (min BLOCK (count - b * BLOCK))) =
    sum (min count (blocks * BLOCK)) fun i => (scoreAt row i).toInt := by
  induction blocks with
  | zero => simp [sum]
  | succ b earlier =>
    rw [sum, earlier, lead_eq row _ (Nat.min_le_left ..), Nat.succ_mul]
    by_cases over : count ≤ b * BLOCK
    · simp [sum, over, Nat.le_add_right_of_le over, Nat.sub_eq_zero_of_le over]
    · rw [Nat.min_eq_right (a := count) (b := b * BLOCK) (by omega), ← sum_append]
      congr 1
      omega

theorem sum_scoreAt (row : Row) :
    (sum (row.length - 2) fun i => (scoreAt row.toArray i).toInt) =
    windows .alice row - windows .bob row := by
  match row with
  | [] | [_] | [_, _] => rfl
  | x :: y :: z :: rest =>
    have later := sum_scoreAt (y :: z :: rest)
    have shift (i) : scoreAt (x :: y :: z :: rest).toArray (1 + i) =
        scoreAt (y :: z :: rest).toArray i := by simp [scoreAt, Nat.add_comm 1]
    have first : scoreAt (x :: y :: z :: rest).toArray 0 = score x y z := by simp [scoreAt]
    rw [show (x :: y :: z :: rest).length - 2 = 1 + ((y :: z :: rest).length - 2) by simp; omega]
    simp only [sum_append, shift, later, sum, first, toInt_score, windows]
    grind

theorem solve_eq_minimax (row : Row) : solve row.toArray = minimax row := by
  have covered (count : Nat) : min count ((count + BLOCK - 1) / BLOCK * BLOCK) = count := by
    simp only [BLOCK, LANES]
    omega
  rw [Bool.eq_iff_iff, minimax_iff_windows]
  simp [solve, sum_lead, covered, sum_scoreAt]

end Pieces
