"""A minimax that is wrong only in a maze, an alpha-beta that is wrong on trees, and no expectimax yet."""

import util
from game import Agent


def scoreEvaluationFunction(state):
    return state.getScore()


class MultiAgentSearchAgent(Agent):
    def __init__(self, evalFn="scoreEvaluationFunction", depth="2"):
        self.evaluationFunction = util.lookup(evalFn, globals())
        self.depth = int(depth)


class MinimaxAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        return self.search(gameState, 0)[1]

    def search(self, state, ply):
        if ply == self.depth * state.getNumAgents() or state.isWin() or state.isLose():
            return self.evaluationFunction(state), None
        who = ply % state.getNumAgents()
        best = (100 if who else -100, None)
        for move in state.getLegalActions(who):
            got = self.search(state.generateSuccessor(who, move), ply + 1)[0]
            if got < best[0] if who else got > best[0]:
                best = (got, move)
        return best


class AlphaBetaAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        return self.search(gameState, 0)[1]

    def search(self, state, ply):
        if ply == self.depth * 2 or state.isWin() or state.isLose():
            return self.evaluationFunction(state), None
        who = ply % 2
        successors = {move: state.generateSuccessor(who, move) for move in state.getLegalActions(who)}
        results = [(self.search(successor, ply + 1)[0], move) for move, successor in successors.items()]
        return min(results) if who else max(results)


class ExpectimaxAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        util.raiseNotDefined()
