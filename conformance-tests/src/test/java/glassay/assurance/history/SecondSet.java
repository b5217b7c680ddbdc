package glassay.assurance.history;

import java.util.List;

/** Thirty more bugs from the histories of real ports. */
final class SecondSet {
    private SecondSet() {}

    static List<PortFault> all() {
        return List.of(
                SecondArrayFaults.newStoreLosesArrayOffset(),
                SecondArrayFaults.arraysReadBufferBoundAtDraw(),
                SecondArrayFaults.otherUnitEndsFixedPointConversion(),
                SecondArrayFaults.resumedTexturingWaitsForArrayChange(),
                SecondDrawFaults.drawRebasesIndicesInPlace(),
                SecondDrawFaults.repeatedDrawKeepsFormerCount(),
                SecondDrawFaults.mergedDrawsOutgrowShortIndices(),
                SecondDrawFaults.blendFunctionOvertakesBatch(),
                SecondTextureFaults.resizedTextureRepeatsAgain(),
                SecondTextureFaults.deletingNameZeroEmptiesDefaultTexture(),
                SecondTextureFaults.newMipmapDiscardsEarlierOnes(),
                SecondTextureFaults.updateLeavesGeneratedMipmapsStale(),
                SecondTextureFaults.subImageCountsItsOffsetTwice(),
                SecondTextureFaults.enablingGenerationOverwritesMipmaps(),
                SecondTextureFaults.attachingTextureEndsMipmapping(),
                SecondTextureUnitFaults.environmentModeWipesItsColor(),
                SecondTextureUnitFaults.cubeMapSwitchGoesToLastUsedUnit(),
                SecondTextureUnitFaults.cubeMapIsJudgedByFlatTexture(),
                SecondTextureUnitFaults.untexturedDrawSwallowsGenerationChange(),
                SecondTransformFaults.textureMatrixFollowsClientUnit(),
                SecondTransformFaults.pushedTextureMatrixIsNotCopied(),
                SecondTransformFaults.multipliedModelViewLosesItsW(),
                SecondLightingFaults.trackedColorDoesNotStayInMaterial(),
                SecondLightingFaults.colorAndAmbientMaterialShareRegister(),
                SecondLightingFaults.trackedBackFacesAreBlack(),
                SecondLightingFaults.lightDirectionIsNotNormalized(),
                SecondFragmentFaults.movedScissorBoxIsNotSent(),
                SecondFragmentFaults.clearStaysInsideViewport(),
                SecondFragmentFaults.clearDepthStaysInTextureCache(),
                SecondFragmentFaults.alphaMaskBlocksStencilWrites());
    }
}
