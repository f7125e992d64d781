@chapter:3
Feature: The wave plan
  Before any zombie is chosen, the displayed level alone fixes how many waves there are, which are flag waves,
  and how many points each may spend.

  @PLAN-09 @documented
  Rule: A wave that is both flag and final is multiplied once
    A flag wave and the final wave each get 2.5 times their base points. A wave that is both still gets 2.5 times,
    not 6.25.

    @case:once
    Scenario Outline: The last wave of level <level> ends a full group
      When the waves of level <level> are planned
      Then wave <wave> has a budget of <budget>

      Examples:
        | case | level | wave | budget |
        | 1    | 1     | 6    | 687    |
        | 46   | 46    | 15   | 9350   |
