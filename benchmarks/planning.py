"""Rules programs beside clingo and CP-SAT: a closure, a rota and a seating plan.

    python benchmarks/planning.py [--times 10] [--seconds 10] [closure rota seating]

Each run is a process of its own, on one thread. Its CPU time leaves out only the start-up.
"""

import argparse
import random
import time
from collections.abc import Callable
from typing import Any

from measuring import apart, heading, row

SHIFTS = ("early", "late", "night")


def links(times: int) -> tuple[int, list[tuple[int, int]]]:
    """A ring with chords, whose closure has 100,000 pairs for each of `times`."""
    size, chance = round((100_000 * times) ** 0.5 + 0.5), random.Random(1)
    ring = [(a, (a + 1) % size) for a in range(size)]
    return size, ring + [(chance.randrange(size), chance.randrange(size)) for _ in range(size // 2)]


def staffing(times: int) -> tuple[int, dict[str, int], list[tuple[int, int]]]:
    """The staff, how many each shift needs, and the days of leave."""
    staff, chance = 30 * times, random.Random(1)
    leave = [(n, chance.randrange(1, 29)) for n in range(staff) for _ in range(2)]
    return staff, dict(zip(SHIFTS, (8 * times, 7 * times, 5 * times), strict=True)), leave


def party(times: int) -> tuple[int, int, list[tuple[int, int, int]]]:
    """The guests, the tables of eight, and the weights of the pairs that would sit together."""
    guests, chance = 40 * times, random.Random(1)
    pairs: dict[tuple[int, int], int] = {}
    while len(pairs) < 60 * times:
        a, b = sorted(chance.sample(range(guests), 2))
        pairs[a, b] = chance.randint(1, 5)
    return guests, 5 * times, [(a, b, weight) for (a, b), weight in pairs.items()]


def in_pyrules(problem: str, times: int) -> Callable[[float], Any]:
    import pyrules

    pyrules.solve(pyrules.loads("puzzle rules\nask 1"))
    facts: dict[str, Any]
    if problem == "closure":
        facts = {"link": links(times)[1]}
        text = """rule reach(?a, ?b) if link(?a, ?b)
            rule reach(?a, ?c) if reach(?a, ?b) and link(?b, ?c)
            ask count(reach(?a, ?b))"""
    elif problem == "rota":
        staff, needs, leave = staffing(times)
        facts = {"Nurse": range(staff), "need": needs.items(), "leave": leave}
        text = """Day: 1..28
            Shift: off, early, late, night
            choose duty(Nurse, Day) in Shift
            for every ?d in Day, need(?s, ?k): count(?n in Nurse: duty(?n, ?d) = ?s) = ?k
            for every ?n in Nurse, ?w in 0..3: count(?d in 1..7: duty(?n, 7 * ?w + ?d) != off) <= 5
            for every ?n in Nurse, ?d in 1..27:
                if duty(?n, ?d) = night then duty(?n, ?d + 1) != early
            for every leave(?n, ?d): duty(?n, ?d) = off"""
    else:
        guests, tables, wishes = party(times)
        facts = {"Guest": range(guests), "Table": range(tables), "likes": wishes}
        text = """choose table(Guest) in Table
            for every ?t in Table: count(?g in Guest: table(?g) = ?t) <= 8
            for every likes(?a, ?b, ?w): prefer ?w: table(?a) = table(?b)"""

    def run(seconds: float) -> Any:
        puzzle = pyrules.loads(f"puzzle rules\n{text}", facts=facts)
        result = pyrules.solve(puzzle, limit=1, timeout=seconds)
        answer = result.answers[0].value if result.answers else None
        return next(x for x in (answer, result.objective, result.status) if x is not None)

    return run


def in_clingo(problem: str, times: int) -> Callable[[float], Any]:
    import clingo

    if problem == "closure":
        text = "".join(f"link({a},{b})." for a, b in links(times)[1])
        text += "reach(A,B) :- link(A,B). reach(A,C) :- reach(A,B), link(B,C)."
        text += "total(N) :- N = #count{A,B: reach(A,B)}. #show total/1."
    elif problem == "rota":
        staff, needs, leave = staffing(times)
        text = "".join(f"need({s},{k})." for s, k in needs.items())
        text += "".join(f":- duty({n},{d},_)." for n, d in leave)
        text += f"nurse(0..{staff - 1}). {{duty(N,D,S): need(S,_)}} 1 :- nurse(N), D = 1..28."
        text += ":- need(S,K), D = 1..28, not K {duty(N,D,S)} K."
        text += ":- nurse(N), W = 0..3, 6 {duty(N,D,S): need(S,_), D = 7*W+1..7*W+7}."
        text += ":- duty(N,D,night), duty(N,D+1,early). #show."
    else:
        guests, tables, wishes = party(times)
        text = "".join(f"likes({a},{b},{w})." for a, b, w in wishes)
        text += f"table(1..{tables}). 1 {{at(G,T): table(T)}} 1 :- G = 0..{guests - 1}."
        text += ":- table(T), 9 {at(G,T)}. :~ likes(A,B,W), at(A,T), not at(B,T). [W,A,B] #show."

    def run(seconds: float) -> Any:
        control, found = clingo.Control(["--warn=none"]), ["timeout"]
        control.add("base", [], text)
        control.ground([("base", [])])

        def note(model: clingo.Model) -> None:
            shown = [symbol.arguments[0].number for symbol in model.symbols(shown=True)]
            found.append(next(iter([*shown, *model.cost]), "solved"))

        with control.solve(on_model=note, async_=True) as handle:
            handle.wait(seconds)
            handle.cancel()
        return found[-1]

    return run


def in_cp_sat(problem: str, times: int) -> Callable[[float], Any]:
    from ortools.sat.python import cp_model

    def rota(model: Any) -> None:
        staff, needs, leave = staffing(times)
        nurses, days = range(staff), range(1, 29)
        on = {(n, d, s): model.new_bool_var("") for n in nurses for d in days for s in SHIFTS}
        for d in days:
            for s in SHIFTS:
                model.add(sum(on[n, d, s] for n in nurses) == needs[s])
            for n in nurses:
                model.add_at_most_one(on[n, d, s] for s in SHIFTS)
                if d < 28:
                    model.add_implication(on[n, d, "night"], ~on[n, d + 1, "early"])
                if d % 7 == 1:
                    model.add(sum(on[n, d + k, s] for k in range(7) for s in SHIFTS) <= 5)
        model.add_bool_and(~on[n, d, s] for n, d in leave for s in SHIFTS)

    def seating(model: Any) -> None:
        guests, tables, wishes = party(times)
        at = [[model.new_bool_var("") for _ in range(tables)] for _ in range(guests)]
        for own in at:
            model.add_exactly_one(own)
        for column in zip(*at, strict=True):
            model.add(sum(column) <= 8)
        apart = [model.new_bool_var("") for _ in wishes]
        for (a, b, _), broken in zip(wishes, apart, strict=True):
            for x, y in zip(at[a], at[b], strict=True):
                model.add_bool_or([broken, ~x, y])
                model.add_bool_or([broken, x, ~y])
        model.minimize(sum(w * broken for (_, _, w), broken in zip(wishes, apart, strict=True)))

    def run(seconds: float) -> Any:
        model, solver = cp_model.CpModel(), cp_model.CpSolver()
        (rota if problem == "rota" else seating)(model)
        solver.parameters.max_time_in_seconds, solver.parameters.num_workers = seconds, 1
        if solver.solve(model) not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return "timeout"
        return "solved" if problem == "rota" else round(solver.objective_value)

    return run


SOLVERS = {"pyrules": in_pyrules, "clingo": in_clingo, "CP-SAT": in_cp_sat}


def measure(solver: str, problem: str, times: int, seconds: float) -> tuple[Any, float]:
    run, start = SOLVERS[solver](problem, times), time.process_time()
    return run(seconds), time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", default=["closure", "rota", "seating"])
    parser.add_argument("--times", type=int, default=1, help="the size, as a multiple")
    parser.add_argument("--seconds", type=float, default=10.0, help="the limit for each run")
    options = parser.parse_args()
    heading("Problem", *SOLVERS)
    for problem in options.problems:
        cells = []
        for solver in SOLVERS:
            if (problem, solver) == ("closure", "CP-SAT"):
                cells.append("")
                continue
            work = solver, problem, options.times, options.seconds
            (outcome, spent), memory = apart(measure, *work)
            cells.append(f"{outcome}, {spent:.2f} s, {memory:.0f} MB")
        row(problem, *cells)


if __name__ == "__main__":
    main()
