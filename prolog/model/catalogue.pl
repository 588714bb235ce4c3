:- module(pyrules_catalogue, [load_kind/1, kind_called/4, each_kind/2]).
:- use_module(library(lists), [member/2]).
:- use_module(description, [described/2]).
:- use_module(registry, [declared/1]).

/** <module> Finding kinds by name

The built-in kinds are the files in kinds/, each named as its kind is, with `_`
for `-`. One is loaded when it is first asked for. To list them, only their
kind/3 directives are read.
*/

%!  load_kind(+Name) is det.
%
%   Load the built-in kind of that name, if there is one. A user's file must not be
%   loaded meanwhile, or the kind would be forgotten with it.

load_kind(Name) :-
    (   \+ kind_called(Name, _, _, _),
        kind_file(Name, File)
    ->  with_mutex(pyrules_rule_files, sig_atomic(use_module(File, [])))
    ;   true
    ).

kind_file(Name, File) :- built_in(Name, File).
kind_file(Name, File) :-
    built_in(_, File),
    description_in(File, Description),
    has_other_name(Description, Name).

has_other_name(Description, Name) :- described(Description, names(Names)), memberchk(Name, Names).

built_in(Kind, File) :-
    module_property(pyrules, file(Library)),
    file_directory_name(Library, Home),
    atom_concat(Home, '/kinds', Folder),
    directory_files(Folder, Entries),
    member(Entry, Entries),
    file_name_extension(Base, pl, Entry),
    atomic_list_concat(Words, '_', Base),
    atomic_list_concat(Words, -, Kind),
    atomic_list_concat([Folder, Entry], /, File).

description_in(File, Description) :-
    setup_call_cleanup(open(File, read, Stream, [encoding(utf8)]),
                       read_description(Stream, Description),
                       close(Stream)).

read_description(Stream, Description) :-
    read_term(Stream, Term, [module(pyrules)]),
    Term \== end_of_file,
    (   Term = (:- kind(_, _, Found))
    ->  Description = Found
    ;   read_description(Stream, Description)
    ).

%!  kind_called(+Name, -Kind, -Rule, -Description) is semidet.
%
%   Kind is declared, and answers to Name. Rule is Module:Name of its grammar rule.

kind_called(Name, Kind, Rule, Description) :-
    declared(kind(Kind, Rule, Description)),
    ( Kind == Name ; has_other_name(Description, Name) ),
    !.

%!  each_kind(-Kind, -Description) is nondet.
%
%   A user's kinds come first, and may have the names of later ones.

each_kind(Kind, Description) :- declared(kind(Kind, _, Description)).
each_kind(Kind, Description) :-
    built_in(Kind, File),
    \+ declared(kind(Kind, _, _)),
    description_in(File, Description).
