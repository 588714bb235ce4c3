:- module(pyrules_python, [python/2, python_free/1]).

/** <module> Calling Python

janus is there only when Python is, so its predicates are not named as goals.
*/

%!  python(+Call, -Result) is det.
%!  python_free(+Object) is det.
%
%   As janus's py_call/2 and py_free/1.

python(Call, Result) :- in_janus([py_call, Call, Result]).

python_free(Object) :- in_janus([py_free, Object]).

in_janus(Parts) :- Goal =.. Parts, call(janus:Goal).
