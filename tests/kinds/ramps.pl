:- use_module(library(pyrules)).

:- clue("ramp _", ramp, [called("ramp"), rules("Digits rise along a ramp."), drawing(slope)]).

ramp(Digits) :- sort(Digits, Digits).

slope([Foot|Cells]) --> [circle(Foot, [colour(none), fill(grey)]), path([Foot|Cells])].
