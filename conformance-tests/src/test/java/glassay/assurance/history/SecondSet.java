package glassay.assurance.history;

import java.util.List;

/** Thirty more bugs from the histories of real ports. */
final class SecondSet {
    private SecondSet() {}

    static List<PortFault> all() {
        return List.of(
                ArraySourceFaults.newStoreLosesArrayOffset(),
                ArraySourceFaults.arraysReadBufferBoundAtDraw(),
                ArraySourceFaults.otherUnitEndsFixedPointConversion(),
                ArraySourceFaults.resumedTexturingWaitsForArrayChange(),
                DrawMergingFaults.drawRebasesIndicesInPlace(),
                DrawMergingFaults.repeatedDrawKeepsFormerCount(),
                DrawMergingFaults.mergedDrawsOutgrowShortIndices(),
                DrawMergingFaults.blendFunctionOvertakesBatch(),
                MipmapFaults.resizedTextureRepeatsAgain(),
                MipmapFaults.deletingNameZeroEmptiesDefaultTexture(),
                MipmapFaults.newMipmapDiscardsEarlierOnes(),
                MipmapFaults.updateLeavesGeneratedMipmapsStale(),
                MipmapFaults.subImageCountsItsOffsetTwice(),
                MipmapFaults.enablingGenerationOverwritesMipmaps(),
                MipmapFaults.attachingTextureEndsMipmapping(),
                TextureUnitFaults.environmentModeWipesItsColor(),
                TextureUnitFaults.cubeMapSwitchGoesToLastUsedUnit(),
                TextureUnitFaults.cubeMapIsJudgedByFlatTexture(),
                TextureUnitFaults.untexturedDrawSwallowsGenerationChange(),
                MatrixStackFaults.textureMatrixFollowsClientUnit(),
                MatrixStackFaults.pushedTextureMatrixIsNotCopied(),
                MatrixStackFaults.multipliedModelViewLosesItsW(),
                MaterialFaults.trackedColorDoesNotStayInMaterial(),
                MaterialFaults.colorAndAmbientMaterialShareRegister(),
                MaterialFaults.trackedBackFacesAreBlack(),
                MaterialFaults.lightDirectionIsNotNormalized(),
                ClearAndMaskFaults.movedScissorBoxIsNotSent(),
                ClearAndMaskFaults.clearStaysInsideViewport(),
                ClearAndMaskFaults.clearDepthStaysInTextureCache(),
                ClearAndMaskFaults.alphaMaskBlocksStencilWrites());
    }
}
