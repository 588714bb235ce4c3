:- module(pyrules_requests, [request/2]).
:- use_module(library(apply), [maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pyrules), []).
:- use_module(engine/effort, [effort/3, new_effort/1]).
:- use_module(engine/limits, [within_limits/3]).
:- use_module(engine/plans, [forget_private_plans/0]).
:- use_module(engine/python, [python/2]).
:- use_module(model/build, [puzzle_model/3]).
:- use_module(model/catalogue, [each_kind/2, kind_called/4, load_kind/1]).
:- use_module(model/description, [described/2, directive_type/3, generated_sides/3]).
:- use_module(model/functions, [function_called/2, function_sort/2]).
:- use_module(model/notation, [forms_words/2]).
:- use_module(model/model, [model_note/2]).
:- use_module(model/registry, [declared/1]).
:- use_module(model/rule_files, [with_rule_files/2]).
:- use_module(programs/listing, [list_program/1]).
:- use_module(programs/program, []).
:- use_module(programs/proofs, [prove_asks/2]).
:- use_module(rules/variants, []).
:- use_module(services/check, [check/3, conflict/3]).
:- use_module(services/describe, [describe/1]).
:- use_module(services/explain, [explain/4]).
:- use_module(services/export, [write_out/1]).
:- use_module(services/findings).
:- use_module(services/generate, [generate/3]).
:- use_module(services/grade, [cautious_rung/3]).
:- use_module(services/judge, [hint/4, verify/3]).
:- use_module(services/picture, [picture/1, text_picture/1]).
:- use_module(services/solve, [solve/4]).
:- use_module(services/tidy, [plain_facts/2, tidy/1]).
:- autoload(library(links/forms), [find_linked_kind/1]).
:- autoload(library(links/reading), [read_link/2]).
:- autoload(library(links/writing), [write_link/2]).

/** <module> The one call that Python makes

Only plain data crosses. Python writes the term f(A, B) as the tuple
("f", A, B), which janus turns into -(f, A, B). Replies write it as the list
[True, "f", A, B], because janus 1.5 never frees the items of a tuple that it makes.
*/

%!  request(+Request:dict, -Findings:list) is det.
%
%   Request has the keys `service`, `kind`, `facts`, `files`, `seconds` and
%   `options`. Besides the service's own, Findings may be problem(Where,
%   Message), stopped(Limit) and effort(Branches, Conflicts). In a long request,
%   the earlier ones go to the Python function that `receiver` names.

request(Request, Findings) :-
    % Wide masks are garbage as soon as they change, so collect sooner than by default.
    set_prolog_stack(global, factor(2)),
    set_prolog_stack(global, low(100000)),
    load_kind(Request.kind),
    load_links(Request.service),
    new_effort(Effort),
    hand_over_to(to_python(Request.receiver)),
    maplist(decode, Request.files, Files),
    call_cleanup(
        catch(within_limits(Request.seconds,
                            with_rule_files(Files, serve(Request.service, Request, Effort)),
                            Outcome),
              puzzle_errors(Problems),
              forall(member(Where-Message, Problems), find(problem(Where, Message)))),
        ( take_findings(Found), forget_private_plans )),
    effort(Effort, Branches, Conflicts),
    ( ( var(Outcome) ; Outcome == done ) -> All = Found ; All = [stopped(Outcome)|Found] ),
    maplist(encode_finding, [effort(Branches, Conflicts)|All], Findings).

% As with a kind, what is loaded while a user's file is in force would be forgotten with it.
load_links(Service) :-
    (   memberchk(Service-File, [linkedkind-forms, readlink-reading, write_link-writing])
    ->  with_mutex(pyrules_rule_files, sig_atomic(use_module(library(links/File), [])))
    ;   true
    ).

to_python([Module, Function], Findings) :-
    maplist(encode_finding, Findings, Data),
    Call =.. [Function, Data],
    python(Module:Call, _).

serve(catalogue, _, _) :- !, forall(each_kind(Kind, Description), find_kind(Kind, Description)).
serve(declarations, Request, _) :- !,
    forall(kind_called(Request.kind, Kind, _, Description), find_kind(Kind, Description)),
    forall(declared(clue(Template, _, _)), find(template(Template))),
    forall(declared(relation(Relation, Arity, _)), find(relation(Relation, Arity))),
    forall(( function_called(Name, Function), function_sort(Function, Sort) ),
           find(function(Name, Sort))).
serve(linkedkind, Request, _) :- !, find_linked_kind(Request.options.name).
serve(readlink, Request, _) :- !, read_link(Request.kind, Request.options.text).
serve(Service, Request, Effort) :-
    maplist(decode, Request.facts, Facts),
    (   memberchk(category(_, Values), Facts)
    ->  length(Values, Positions),
        b_setval(pyrules_positions, Positions)
    ;   true
    ),
    (   Service == generate
    ->  partition(subsumes_term(category(_, _)), Facts, Categories, Like),
        generate(Request.kind, Request.options.put(_{categories: Categories, like: Like}), Effort)
    ;   Service == write_link
    ->  puzzle_model(Request.kind, Facts, Model),
        plain_facts(Model, Plain),
        write_link(Request.kind, Plain)
    ;   puzzle_model(Request.kind, Facts, Model),
        service(Service, Model, Request.options, Effort)
    ).

find_kind(Kind, Description) :-
    maplist(described(Description),
            [ title(Title), names(Names), rules(Rules), key(Key), notation(Traits),
              sizes(Usual, _), options(Options), attempts(Attempts), tokens(Forms)
            ]),
    forms_words(Forms, Tokens),
    findall([Name, Type], directive_type(Description, Name, Type), Directives),
    generated_sides(Description, Sides, Grades),
    find(kind(Kind, Title, Names, Rules, Key, Tokens, Directives, Traits, Usual, Sides, Grades,
              Options, Attempts)).

service(solve, Model, Options, Effort) :- solve(Model, Options, Effort, _).
service(check, Model, Options, Effort) :- describe(Model), check(Model, Options.engine, Effort).
service(conflict, Model, Options, Effort) :- conflict(Model, Options.engine, Effort).
service(describe, Model, _, _) :- describe(Model).
service(explain, Model, _, Effort) :-
    ( model_note(Model, aim(_, _, _)) -> Limit = 1 ; Limit = 2 ),
    solve(Model, _{engine: auto, limit: Limit, skip: 0, keep: 0}, Effort, Found),
    prove_asks(Model, Found),
    explain(Model, [], end, Effort).
service(walkthrough, Model, _, Effort) :- explain(Model, [], traced, Effort).
service(hint, Model, Options, Effort) :- hint(Model, Options.lines, placement, Effort).
service(picture, Model, _, _) :- picture(Model).
service(text_picture, Model, _, _) :- text_picture(Model).
service(rung, Model, Options, Effort) :-
    solve(Model, _{engine: auto, limit: Options.limit, skip: 0, keep: 0}, Effort, _),
    cautious_rung(Model, Options.wanted, Effort).
service(verify, Model, Options, Effort) :- verify(Model, Options.values, Effort).
service(export, Model, _, _) :- list_program(Model), write_out(Model).
service(tidy, Model, _, _) :- tidy(Model).

decode(Data, Term) :-
    (   atomic(Data)
    ->  Term = Data
    ;   Data = [_|_]
    ->  decode_all(Data, Term)
    ;   compound_name_arguments(Data, _, [Name|Items]),
        decode_all(Items, Arguments),
        Term =.. [Name|Arguments]
    ).

decode_all([], []).
decode_all([Item|Items], [Term|Terms]) :- decode(Item, Term), decode_all(Items, Terms).

encode_finding(Name, [@(true), Name]) :- atom(Name), !.
encode_finding(Finding, Data) :- encode(Finding, Data).

encode(Term, Data) :-
    (   ( atomic(Term) ; Term == @(none) )
    ->  Data = Term
    ;   Term = [_|_]
    ->  encode_all(Term, Data)
    ;   compound_name_arguments(Term, Name, Arguments),
        Data = [@(true), Name|Items],
        encode_all(Arguments, Items)
    ).

encode_all([], []).
encode_all([Term|Terms], [Item|Items]) :- encode(Term, Item), encode_all(Terms, Items).
