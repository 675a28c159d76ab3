//! A graph of some family as a kind of value: with labels, in a form, and in any order.

use std::sync::Arc;

use wording_model::{Dice, Length, Shape, Spent, Type, Value, Width};

use super::family::{Census, Family, check_simple};
use super::form::{Edge, GraphForm, Writing, links};
use crate::bound::{Bound, Scope};
use crate::builder::{Builder, MOST_WEIGHT};
use crate::call::Call;
use crate::counting::product;
use crate::fault::Fault;
use crate::kind::{Edit, Focus, Kind, Mutation, Observations, Resize, Spread, Wish, items_mut};
use crate::kinds::list::{check_exactly, patterned};
use crate::kinds::record::row_type;
use crate::phrases::at_index;
use crate::range::Range;

#[derive(Debug)]
pub struct Network {
    pub(super) nodes: Bound,
    pub(super) edges: Bound,
    pub(super) label: Option<Arc<dyn Kind>>,
    pub(super) writing: Writing,
    pub(super) family: Box<dyn Family>,
}

impl Network {
    pub fn parse(
        call: &Call<'_>,
        builder: &mut Builder,
        nodes: Bound,
        edges: Bound,
        writing: Writing,
        family: impl Family + 'static,
    ) -> Result<Self, Fault> {
        let first_need = builder.needs.len();
        let label = call.optional("label").map(|label| builder.kind(label, "`label`", call.line));
        builder.only_if_any(edges, first_need);
        Ok(Self { nodes, edges, label: label.transpose()?, writing, family: Box::new(family) })
    }

    pub(super) fn piece(&self, sizes: &[i64]) -> Census {
        Census { nodes: self.nodes.count(sizes), edges: self.edges.count(sizes) }
    }

    pub(super) fn labels_mut<'a>(
        &self,
        value: &'a mut Value,
    ) -> impl Iterator<Item = &'a mut Value> {
        items_mut(value).iter_mut().filter_map(|edge| items_mut(edge).get_mut(2))
    }
}

impl Kind for Network {
    fn as_type(&self) -> Type {
        let node = Type::Integer(Width::Bits32);
        let label = self.label.iter().map(|label| label.as_type());
        match self.writing.form {
            GraphForm::Parents => node.list(),
            _ => row_type([node].into_iter().chain(label)).list(),
        }
    }

    fn shape(&self) -> Shape {
        let sequence = |item, length| Shape::Sequence(Box::new(item), length);
        match self.writing.form {
            GraphForm::Edges => {
                let label = self.label.iter().map(|label| label.shape());
                let fields = [Shape::Number, Shape::Number].into_iter().chain(label);
                sequence(Shape::Row(fields.collect()), self.edges.as_length())
            }
            GraphForm::Adjacency => {
                let neighbours = sequence(Shape::Number, Length::Free { may_be_empty: true });
                sequence(neighbours, self.nodes.as_length())
            }
            GraphForm::Parents => sequence(Shape::Number, self.edges.as_length()),
        }
    }

    fn letters(&self) -> String {
        self.label.as_ref().map(|label| label.letters()).unwrap_or_default()
    }

    fn weight(&self, sizes: &[i64]) -> u64 {
        let Census { nodes, edges } = self.piece(sizes);
        let label = self.label.as_ref().map_or(0, |label| label.weight(sizes));
        (edges as u64).saturating_mul(label.saturating_add(2)).max(nodes as u64)
    }

    fn observe(&self, value: &Value, evidence: &mut Observations) {
        let Value::List(items) = value else { return };
        if self.writing.form == GraphForm::Adjacency {
            let entries: usize = items.iter().map(|list| list.items().len()).sum();
            evidence.saw_count(self.nodes, items.len());
            evidence.saw_count(self.edges, entries / if self.writing.is_directed { 1 } else { 2 });
            return;
        }
        evidence.saw_count(self.edges, items.len());
        for fields in items.iter().map(Value::items) {
            for field in fields.iter().take(2) {
                if let Value::Integer(name) = field {
                    evidence.at_least(self.nodes, name.saturating_sub(self.writing.first - 1));
                }
            }
            if let (Some(kind), Some(label)) = (&self.label, fields.get(2)) {
                kind.observe(label, evidence);
            }
        }
    }

    fn check(&self, value: &Value, scope: Scope<'_>) -> Result<(), String> {
        let nodes = self.nodes.count(scope.sizes);
        if nodes as u64 > MOST_WEIGHT {
            return Err(format!(" has {nodes} nodes, which is more than can be checked"));
        }
        if let (GraphForm::Adjacency, Value::List(lists)) = (self.writing.form, value) {
            check_exactly(self.nodes, lists.len(), "node", scope)?;
        }
        let edges = self.writing.read(nodes, value)?;
        check_exactly(self.edges, edges.len(), "edge", scope)?;
        for (index, edge) in edges.iter().enumerate() {
            if let (Some(kind), Some(label)) = (&self.label, &edge.label) {
                kind.check(label, scope).map_err(at_index(2)).map_err(at_index(index))?;
            }
        }
        let links = links(&edges);
        check_simple(&links, self.writing.is_directed, self.writing.first)?;
        self.family.check(nodes, &links)
    }

    fn draw(&self, wish: Wish<'_>, dice: &mut Dice) -> Value {
        let piece = self.piece(wish.scope.sizes);
        let mut labels = Vec::new().into_iter();
        if let Some(label) = self.label.as_ref().filter(|_| piece.edges > 0) {
            let spread = Spread::any(dice);
            let room = (wish.room / piece.edges).max(1);
            let wish = Wish { spread, room, length: None, ..wish };
            let required = label.draw(wish, dice);
            let ordinary = Wish { is_pressed: dice.one_in(4), ..wish };
            let fresh = |spread, dice: &mut Dice| label.draw(Wish { spread, ..ordinary }, dice);
            labels = patterned(piece.edges, spread, Some(required), dice, fresh).into_iter();
        }
        let links = self.family.draw(piece, dice).into_iter();
        let mut edges: Vec<Edge> =
            links.map(|(from, to)| Edge { from, to, label: labels.next() }).collect();
        self.writing.disguise(piece.nodes, &mut edges, dice);
        self.writing.write(piece.nodes, edges)
    }

    fn count(&self, scope: Scope<'_>) -> u64 {
        product(self.choices(scope))
    }

    fn nth(&self, scope: Scope<'_>, rank: u64) -> Option<Value> {
        self.numbered(scope, rank)
    }

    fn has_gaps(&self) -> bool {
        self.writing.form != GraphForm::Parents
    }

    fn renumber(&self, value: &mut Value, scope: Scope<'_>, edit: &mut Edit<'_>) {
        if let Some(kind) = &self.label {
            self.labels_mut(value).for_each(|label| kind.renumber(label, scope, edit));
        }
    }

    fn integers(&self, scope: Scope<'_>) -> Option<Range> {
        self.label.as_ref()?.integers(scope)
    }

    fn spells(&self, text: &str) -> bool {
        self.label.as_ref().is_some_and(|label| label.spells(text))
    }

    fn plant(&self, value: &mut Value, text: &str, scope: Scope<'_>, dice: &mut Dice) {
        let edge = dice.below(value.items().len());
        if let (Some(kind), Some(label)) = (&self.label, self.labels_mut(value).nth(edge)) {
            kind.plant(label, text, scope, dice);
        }
    }

    fn mutate(&self, value: &mut Value, mutation: &mut Mutation<'_>, dice: &mut Dice) {
        self.change(value, mutation, dice);
    }

    fn fit(&self, value: &mut Value, resize: &mut Resize<'_>) {
        self.follow(value, resize);
        if let Some(kind) = &self.label {
            self.labels_mut(value).for_each(|label| kind.fit(label, resize));
        }
    }

    fn shrink(&self, part: &mut Focus<'_>) -> Result<(), Spent> {
        self.simplify(part)
    }
}
