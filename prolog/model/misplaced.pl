:- module(pyrules_misplaced, [misplaced_message/4]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [last/2]).
:- autoload(library(solution_sequences), [limit/2]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module(labels, [listed/3]).
:- use_module(legend, [legend/2, token_words/4]).
:- use_module(notation, [token_text/4]).
:- use_module(statements, [clue_meaning/3]).

/** <module> What to say of a token that its clue's rule does not take */

%!  misplaced_message(+Notes, +Site, +Token, -Message) is det.

misplaced_message(Notes, Site, Token, Message) :-
    legend(Notes, Legend),
    token_words(Legend, Site, Token, Words),
    (   memberchk(site(_, Site, Token, Rule), Notes), remedy(Notes, Site, Rule, Remedy)
    ->  true
    ;   Remedy = "; move it, or write . for none"
    ),
    format(string(Message), "the ~w cannot stand here~w", [Words, Remedy]).

remedy(Notes, rim(_, _), Rule, Remedy) :-
    all_tokens(Rule, Tokens),
    memberchk(kind(Module, Description), Notes),
    (   Tokens = [Low, _, _|_], last(Tokens, High), integer(Low), integer(High),
        length(Tokens, Count), Count =:= High - Low + 1
    ->  format(string(Choice), "a number from ~w to ~w", [Low, High])
    ;   maplist(token_text(Module, Description), Tokens, Texts),
        listed(Texts, or, Choice)
    ),
    format(string(Remedy), "; write ~w, or . for none", [Choice]).
% The fault may as well be in a user's rule.
remedy(_, _, Module:Closure, Remedy) :-
    module_property(Module, class(temporary)),
    ( Closure = call(Inner, _) -> strip_module(Inner, _, Rule), More = 3 ; Rule-More = Closure-2 ),
    functor(Rule, Name, Given),
    Arity is Given + More,
    format(string(Remedy), ", as ~q fails for it; move it, or correct that rule", [Name/Arity]).

% Fails unless the rule lists them, and they are few.
all_tokens(Rule, Tokens) :-
    catch(findall(Token, limit(101, as_user(clue_meaning(Rule, Token, _))), All),
          user_error(_, _), fail),
    ground(All),
    length(All, Count),
    between(1, 100, Count),
    sort(All, Tokens).
