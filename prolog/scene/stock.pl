:- module(pyrules_stock, [wall//1, circled//1]).

/** <module> Ways to draw a token that several kinds share */

%!  wall(+Pair)// is det.
%!  circled(+Pair)// is det.
%
%   Pair is Site-Token. A wall is a black cell, with the token in white if that is a
%   number. A circle has the token within it, and is left out for a blank.

wall(cell(R, C)-Token) -->
    [square(R, C, block)],
    ( { integer(Token) } -> [text(cell(R, C), Token, [colour(white)])] ; [] ).

circled(_-'.') --> !.
circled(Site-Token) -->
    { Site = corner(_, _) -> Size = 0.56 ; Size = 0.86 },
    { Height is 0.12 + Size * 0.44 },
    [circle(Site, [size(Size), fill(paper)]), text(Site, Token, [size(Height)])].
