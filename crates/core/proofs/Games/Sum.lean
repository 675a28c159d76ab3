/-! Sums over a range, and ways to regroup them. -/

/-- `f 0 + f 1 + … + f (n - 1)`, added from the left in the arithmetic of `α`. -/
def sum {α : Type} [Add α] [OfNat α 0] (n : Nat) (f : Nat → α) : α :=
  match n with
  | 0 => 0
  | n + 1 => sum n f + f n

theorem sum_append (m n : Nat) (f : Nat → Int) :
    sum (m + n) f = sum m f + sum n fun i => f (m + i) := by
  induction n <;> simp_all [sum, Int.add_assoc]

theorem sum_add (n : Nat) (f g : Nat → Int) : (sum n fun i => f i + g i) = sum n f + sum n g := by
  induction n <;> grind [sum]

/-- A table that is stored row by row can be added up column by column. -/
theorem sum_columns (rows width : Nat) (f : Nat → Int) :
    (sum width fun column => sum rows fun row => f (row * width + column)) =
    sum (rows * width) f := by
  induction rows with
  | zero => simp only [sum, Nat.zero_mul]; induction width <;> simp_all [sum]
  | succ rows earlier => simp only [sum, sum_add, earlier, Nat.succ_mul, sum_append]

/-- Eight bits, which wrap around, hold any sum of up to 127 terms from -1 to 1. -/
theorem toInt_sum {n : Nat} {f : Nat → Int8} (few : n ≤ 127)
    (small : ∀ i, -1 ≤ (f i).toInt ∧ (f i).toInt ≤ 1) :
    (sum n f).toInt = sum n fun i => (f i).toInt := by
  have bound (n : Nat) : (sum n fun i => (f i).toInt).natAbs ≤ n := by
    induction n <;> grind [sum]
  induction n with
  | zero => rfl
  | succ n earlier =>
    have := bound (n + 1)
    simp only [sum, Int8.toInt_add, earlier (by omega)] at this ⊢
    apply Int.bmod_eq_of_le <;> omega
