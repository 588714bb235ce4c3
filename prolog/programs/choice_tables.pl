:- module(pyrules_choice_tables, [choice_tables//2]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3, same_length/2]).

/** <module> The picture of a program: a table for each choice, with its last set across */

%!  choice_tables(+Facts, +Unknowns)// is det.
%
%   The items of the tables, one under another. Unknowns are in the order of the choices.

choice_tables(Facts, Unknowns) -->
    [caption("")],
    { findall(Table, table(Facts, Table), Tables) },
    tables(Tables, 1, Unknowns).

table(Facts, table(Title, Labels, Columns)) :-
    member(choice([_, Name, Sets, _]), Facts),
    (   append([First|Down], [Across], Sets)
    ->  Title-Labelled = Name-[First|Down], memberchk(set([Across, Columns]), Facts)
    ;   Title-Labelled-Columns = ''-Sets-[Name]
    ),
    findall(Label,
            ( maplist(a_member(Facts), Labelled, Row), atomic_list_concat(Row, ', ', Label) ),
            Labels).

a_member(Facts, Set, Member) :- memberchk(set([Set, Members]), Facts), member(Member, Members).

tables([], _, _) --> [].
tables([table(Title, Labels, Columns)|Tables], Top, Unknowns) -->
    { First is Top + 1, length(Labels, Height), Bottom is Top + Height, length(Columns, Width) },
    [heading(left, Top, Title), frame(First, 1, Bottom, Width)],
    findall(text(at(Top, C), Text, [size(Size)]),
            ( nth1(C, Columns, Text), atom_length(Text, Length), Size is min(0.4, 1.6 / Length) )),
    rows(Labels, Columns, First, Unknowns, Others),
    { Next is Bottom + 1 },
    tables(Tables, Next, Others).

rows([], _, _, Others, Others) --> [].
rows([Label|Labels], Columns, Row, Unknowns, Others) -->
    { same_length(Columns, Own), append(Own, Later, Unknowns), Next is Row + 1 },
    [heading(left, Row, Label)],
    findall(square(Row, C, X), nth1(C, Own, X)),
    rows(Labels, Columns, Next, Later, Others).
