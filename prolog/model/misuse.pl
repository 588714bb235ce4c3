:- module(pyrules_misuse, [misused/3]).

/** <module> A kind's mistake in calling the library

Were the call only to fail, the puzzle would get the blame.
*/

%!  misused(+Indicator, +Argument, +Wanted:text)
%
%   @error one that mistakes.pl puts in words, at the clause that calls Indicator.

misused(Indicator, Argument, Wanted) :-
    throw(error(misused(Indicator, Argument, Wanted), context(pyrules:Indicator, _))).
